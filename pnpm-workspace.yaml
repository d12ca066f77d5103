packages:
  - apps/*
  - bench
  - examples
  - packages/*
  - pictures
  - release
onlyBuiltDependencies:
  - esbuild
