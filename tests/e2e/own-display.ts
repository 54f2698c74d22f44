import { inject } from 'vitest';

const displays = inject('displays');
const display = displays[(Number(process.env.VITEST_POOL_ID) - 1) % displays.length];
if (display) process.env.DISPLAY = display;
