<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.mvf"/>
    <!-- AVI video claims this extension too, with the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷棋盘</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
