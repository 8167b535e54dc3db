<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="64" tileheight="104" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="hero">
  <image width="24" height="28" source="../props/wick.png"/>
 </tile>
 <tile id="1" type="frog">
  <image width="56" height="44" source="../props/frog.png"/>
 </tile>
 <tile id="2" type="drizzle">
  <image width="56" height="44" source="../props/drizzle.png"/>
 </tile>
 <tile id="3" type="door">
  <image width="32" height="36" source="../props/door.png"/>
 </tile>
 <tile id="4" type="door">
  <image width="48" height="104" source="../props/lighthouse.png"/>
 </tile>
 <tile id="5" type="lamp">
  <image width="16" height="36" source="../props/lamp.png"/>
 </tile>
 <tile id="6" type="raft">
  <image width="48" height="16" source="../props/raft.png"/>
 </tile>
 <tile id="7">
  <image width="64" height="72" source="../props/oak.png"/>
 </tile>
 <tile id="8">
  <image width="64" height="72" source="../props/cherry.png"/>
 </tile>
 <tile id="9">
  <image width="40" height="18" source="../props/bush.png"/>
 </tile>
 <tile id="10">
  <image width="44" height="48" source="../props/toadstool.png"/>
 </tile>
 <tile id="11">
  <image width="28" height="28" source="../props/crystal.png"/>
 </tile>
</tileset>
