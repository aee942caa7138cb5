<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>damas</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Damas</name>
  <summary>Checkers that anyone can play</summary>
  <summary xml:lang="es">Un juego de damas para todo el mundo</summary>
  <developer_name>The Damas authors</developer_name>
  <description>
    <p>Play checkers against the computer or another person, with a mouse, a keyboard or a screen reader. Under the house rules a capture is never compulsory; the official English rules are there too.</p>
    <p xml:lang="es">Juega a las damas contra el ordenador o contra otra persona, con ratón, teclado o lector de pantalla. Con las reglas de la casa capturar nunca es obligatorio; también puedes jugar con las reglas inglesas oficiales.</p>
    <p>Choose among three levels, take moves back, ask for a hint and review your game. Open collections of games in PDN and play on from any move. Nothing is saved unless you export it, and the game never uses the network.</p>
    <p xml:lang="es">Elige entre tres niveles, deshaz jugadas, pide una pista y repasa tu partida. Abre colecciones de partidas en PDN y sigue jugando desde cualquier jugada. No se guarda nada salvo lo que exportes, y el juego nunca usa la red.</p>
  </description>
  <launchable type="desktop-id">damas.desktop</launchable>
  <icon type="stock">damas</icon>
  <categories>
    <category>Game</category>
    <category>BoardGame</category>
  </categories>
  <provides>
    <binary>damas</binary>
    <binary>damas-cli</binary>
    <mediatype>application/x-draughts-pdn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>es</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
