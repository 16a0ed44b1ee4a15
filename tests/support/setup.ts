import fc from 'fast-check';

// A fixed seed makes every run try the same cases.
fc.configureGlobal({ seed: 20261225, numRuns: 200 });
