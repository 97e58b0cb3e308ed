appId: app.woundkeeper.desktop
copyright: Copyright © The Woundkeeper contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null
directories:
  buildResources: build/icons
icon: build/icons/icon.png

# Everything is bundled into out/ except SQLite, of which only the target's binary is needed.
npmRebuild: false
files:
  - out/{main,preload,renderer}/**
  - LICENSE
  - '!**/node_modules/node-addon-api{,/**}'
  - '!**/node_modules/better-sqlite3/{deps,src,binding.gyp}{,/**}'
  - '!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
asar:
  smartUnpack: false
asarUnpack: '**/*.node'
afterExtract: build/lib/after-extract.js

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  target: [deb, AppImage]
  executableName: woundkeeper
  syncDesktopName: true
  category: Game;RolePlaying
  maintainer: The Woundkeeper contributors
  synopsis: D&D 5e encounter and injury tracker

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # Campaigns outlive the app.
  deleteAppDataOnUninstall: false

mac:
  target: dmg
  category: public.app-category.role-playing-games
  # Signed ad hoc: there is no Apple certificate, and Apple silicon runs nothing unsigned.
  identity: '-'
  hardenedRuntime: false
