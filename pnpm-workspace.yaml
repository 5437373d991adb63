packages:
  - apps/*
  - packages/*

# No dependency may run an install script: several would download binaries from outside the registry.
strictDepBuilds: true
allowBuilds:
  "@parcel/watcher": false
  "@prisma/engines": false
  "@swc/core": false
  esbuild: false
  prisma: false
  sharp: false

# TypeScript 7 has no JavaScript API, and dependency-cruiser reads imports through one.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 5.9.3
