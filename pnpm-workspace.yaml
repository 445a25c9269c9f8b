packages:
  - apps/*
  - packages/*

allowBuilds:
  better-sqlite3: true
  protobufjs: false
  msgpackr-extract: false
permissions:
  "@tanstack/react-router":
    skills: false
  ai:
    skills: false
  tsdown:
    skills: false
