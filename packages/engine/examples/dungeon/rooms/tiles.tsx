<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="../art/tiles.png" width="128" height="80"/>
 <tile id="24" type="water">
  <animation>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="28" type="water">
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
  </animation>
 </tile>
 <tile id="32" type="spikes">
  <objectgroup draworder="index">
   <object id="1" x="3" y="3" width="10" height="10"/>
  </objectgroup>
 </tile>
</tileset>
