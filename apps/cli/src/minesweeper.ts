#!/usr/bin/env node
import { runProgram } from './program.ts';
import { endQuietlyOnClosedPipe, reportFailure } from './shell/failure.ts';

endQuietlyOnClosedPipe();
runProgram(process.argv.slice(2)).catch(reportFailure);
