# `npm run dist` builds the app, runs this configuration and adds the .deb: see docs/releasing.md.
appId: adivina-la-palabra
copyright: Copyright (c) 2026 The Adivina la Palabra authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null
npmRebuild: false

directories:
  output: dist
  buildResources: assets/icons

files:
  - out/**
  - dictionaries/**
  - '!dictionaries/{supplement,refused,irregular,diminutives,unrelated,relatives,verbs,names}.txt'
  - LICENSE

asar: true
# The licences stay plain files, to be read without starting the app.
asarUnpack:
  - LICENSE
  - out/LICENSES.txt
  - dictionaries/SOURCES.md

electronLanguages: [es, es-419]
afterPack: ./scripts/dist/default-locale.ts

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # There is no login to protect, and encryption would ask for the system's keychain.
  enableCookieEncryption: false

win:
  icon: assets/icons/icon.ico
  target:
    - target: nsis
      arch: [x64]

nsis:
  oneClick: true
  perMachine: false
  packElevateHelper: false
  differentialPackage: false
  deleteAppDataOnUninstall: false
  include: assets/installer.nsh
  installerLanguages: [es_ES]
  language: '3082' # Windows' code for es-ES

mac:
  icon: assets/icons/icon.icns
  minimumSystemVersion: '13.0'
  category: public.app-category.word-games
  # Apple silicon runs no unsigned code, and flipping the fuses breaks Electron's own signature.
  identity: '-'
  # With an ad hoc signature, the hardened runtime would refuse Electron's frameworks.
  hardenedRuntime: false
  extendInfo:
    CFBundleDevelopmentRegion: es
  target:
    - target: dmg
      arch: [x64, arm64]

dmg:
  writeUpdateInfo: false

linux:
  executableName: adivina-la-palabra
  icon: assets/icons/png
  category: Game;LogicGame;
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Juego de palabras
      Keywords: palabras;letras;ahorcado;cazaletras;diccionario;
  target: [AppImage, tar.gz]

appImage:
  # The default is --no-sandbox.
  executableArgs: []
