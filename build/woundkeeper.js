#!/usr/bin/env node
import { launch } from './lib/launch.js';

launch(process.argv.slice(2), process.cwd());
