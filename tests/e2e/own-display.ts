import { afterAll } from 'vitest';
import { startDisplay } from '../../scripts/runtime/display';

// Real keys go to the window with the focus, which any new window on its display takes. A display
// for each worker would not do: Vitest can give two running workers the same VITEST_POOL_ID.
afterAll(await startDisplay());
