packages:
  - apps/*
  - packages/*

# esbuild ships its binary in a package of its own; its install script is only a check.
allowBuilds:
  esbuild: false

verifyDepsBeforeRun: false
