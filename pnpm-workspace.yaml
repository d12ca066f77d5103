packages:
  - apps/*
  - bench
  - packages/*
  - release
onlyBuiltDependencies:
  - esbuild
