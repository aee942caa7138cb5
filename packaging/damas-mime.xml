<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Checkers games</comment>
    <comment xml:lang="es">Partidas de damas</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="damas"/>
    <!-- By name alone: a PDN file starts just as a chess PGN file does. -->
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
