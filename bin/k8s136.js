#!/usr/bin/env node
require('../dist/launch.cjs').load().main(process.argv);
