<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-frisket">
    <comment>Frisket graph</comment>
    <comment xml:lang="es">Grafo de Frisket</comment>
    <comment xml:lang="ru">Граф Frisket</comment>
    <sub-class-of type="application/json"/>
    <icon name="frisket"/>
    <glob pattern="*.frisket"/>
  </mime-type>
</mime-info>
