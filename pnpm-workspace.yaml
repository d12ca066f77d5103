packages:
  - apps/*
  - bench
  - packages/*
onlyBuiltDependencies:
  - esbuild
