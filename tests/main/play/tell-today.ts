import { systemClock, today } from '../../../src/main/play/clock';

process.stdin.on('data', () => console.log(today(systemClock)));
