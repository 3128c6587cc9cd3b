<?xml version="1.0"?>
<!-- Mines slide to a stop on either side, and spin off pinwheels that turn against each other. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fireRef label="lay"><param>1</param></fireRef>
        <fireRef label="lay"><param>-1</param></fireRef>
        <wait>150</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is the side: 1 or -1. -->
  <fire label="lay">
    <direction type="absolute">$1 * (95 + $rand * 30)</direction>
    <speed>6</speed>
    <bullet>
      <action>
        <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
        <wait>40</wait>
        <repeat>
          <times>26</times>
          <action>
            <actionRef label="blades"><param>$1</param></actionRef>
            <wait>4</wait>
          </action>
        </repeat>
        <vanish/>
      </action>
    </bullet>
  </fire>

  <action label="blades">
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 73.4</direction>
          <speed>2.6</speed>
          <bullet>
            <action>
              <changeSpeed><speed>1.2 + $rank * 0.8</speed><term>50</term></changeSpeed>
              <changeDirection><direction type="relative">0 - $1 * 50</direction><term>70</term></changeDirection>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
