<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="tiles.png" width="256" height="128"/>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="500"/>
   <frame tileid="20" duration="500"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="580"/>
   <frame tileid="22" duration="580"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="660"/>
   <frame tileid="24" duration="660"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="500"/>
   <frame tileid="52" duration="500"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="580"/>
   <frame tileid="54" duration="580"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="660"/>
   <frame tileid="56" duration="660"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="500"/>
   <frame tileid="84" duration="500"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="580"/>
   <frame tileid="86" duration="580"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="660"/>
   <frame tileid="88" duration="660"/>
  </animation>
 </tile>
 <tile id="96" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="96" duration="170"/>
   <frame tileid="97" duration="170"/>
   <frame tileid="98" duration="170"/>
   <frame tileid="99" duration="170"/>
  </animation>
 </tile>
 <tile id="100" type="water"/>
 <tile id="101" type="plank"/>
 <tile id="102" type="plank"/>
 <tile id="103" type="plank"/>
 <tile id="112" type="coin">
  <animation>
   <frame tileid="112" duration="100"/>
   <frame tileid="113" duration="100"/>
   <frame tileid="114" duration="100"/>
   <frame tileid="115" duration="100"/>
   <frame tileid="116" duration="100"/>
   <frame tileid="117" duration="100"/>
  </animation>
 </tile>
 <tile id="118" type="drip">
  <properties>
   <property name="reach" type="int" value="24"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
  <animation>
   <frame tileid="118" duration="130"/>
   <frame tileid="119" duration="130"/>
   <frame tileid="120" duration="130"/>
   <frame tileid="121" duration="130"/>
  </animation>
 </tile>
 <tile id="122" type="moth">
  <properties>
   <property name="reach" type="int" value="20"/>
   <property name="seconds" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="122" duration="80"/>
   <frame tileid="123" duration="80"/>
   <frame tileid="124" duration="80"/>
   <frame tileid="123" duration="80"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Meadow" type="edge" tile="-1">
   <wangcolor name="Ground" color="#72cc4e" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Cave" type="edge" tile="-1">
   <wangcolor name="Ground" color="#72cc4e" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="33" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="35" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="43" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Cliff" type="edge" tile="-1">
   <wangcolor name="Ground" color="#72cc4e" tile="-1" probability="1"/>
   <wangtile tileid="64" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="65" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="66" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="69" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="70" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="76" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
