packages:
  - apps/*
  - bench
  - packages/*
  - pictures
  - release
onlyBuiltDependencies:
  - esbuild
