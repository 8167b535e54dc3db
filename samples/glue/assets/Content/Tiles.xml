<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Tiles" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="Tiles.png" width="128" height="96"/>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="260"/>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
   <frame tileid="20" duration="260"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="330"/>
   <frame tileid="22" duration="330"/>
   <frame tileid="23" duration="330"/>
   <frame tileid="24" duration="330"/>
  </animation>
 </tile>
 <tile id="37" type="SolidCollision"/>
 <tile id="39" type="Duckling"/>
 <tile id="40" type="Pike"/>
 <tile id="41" type="OldPike"/>
 <tile id="42" type="Nest"/>
 <wangsets>
  <wangset name="Banks" type="corner" tile="-1">
   <wangcolor name="Land" color="#74bd52" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
