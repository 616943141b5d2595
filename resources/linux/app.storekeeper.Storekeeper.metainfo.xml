<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.storekeeper.Storekeeper</id>
  <name>Storekeeper</name>
  <summary>Browse, edit and roll back Roblox data stores</summary>
  <summary xml:lang="fr">Parcourir, modifier et restaurer les magasins de données Roblox</summary>
  <summary xml:lang="it">Sfoglia, modifica e ripristina gli archivi dati di Roblox</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Storekeeper finds a player's data, edits it with JSON validation, shows its history and rolls it back. It exports,
      searches and repairs whole stores within the request budget that Open Cloud shares with the live game. Each change
      is journalled before it is sent, and can be undone.
    </p>
  </description>
  <launchable type="desktop-id">app.storekeeper.Storekeeper.desktop</launchable>
  <provides>
    <binary>storekeeper</binary>
    <binary>storekeeper-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-04"/>
    <release version="0.2.1" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
