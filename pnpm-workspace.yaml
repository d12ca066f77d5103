packages:
  - apps/*
  - examples
  - packages/*
  - tools/bench
  - tools/pictures
  - tools/release
onlyBuiltDependencies:
  - esbuild
