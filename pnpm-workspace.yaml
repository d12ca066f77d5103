packages:
  - apps/*
  - examples
  - packages/*
  - tools/bench
  - tools/docs
  - tools/pictures
  - tools/release
onlyBuiltDependencies:
  - esbuild
