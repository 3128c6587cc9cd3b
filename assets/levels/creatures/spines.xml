<?xml version="1.0" encoding="UTF-8"?>
<!-- An urchin's spines: twelve rays, longer on the harder difficulties. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml" type="vertical">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.2</speed><bullet/></fire>
    <repeat>
      <times>1 + $rank * 6.1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet/></fire>
        <repeat>
          <times>12</times>
          <action>
            <fire><direction type="sequence">30</direction><speed type="sequence">0</speed><bullet/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
