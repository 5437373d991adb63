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
