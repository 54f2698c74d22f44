import { runScript } from '../runtime/run';
import { buildApp } from './app';

await runScript(buildApp);
