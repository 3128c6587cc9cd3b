<?xml version="1.0"?>
<!-- Pairs of streams bend towards each other and cross, so that each spoke of the wheel is a braid. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>60</times>
      <action>
        <fire>
          <direction type="sequence">2.5</direction>
          <speed>2.2</speed>
          <bulletRef label="strand"><param>1</param></bulletRef>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">60</direction>
              <speed>2.2</speed>
              <bulletRef label="strand"><param>-1</param></bulletRef>
            </fire>
            <fire>
              <direction type="sequence">0</direction>
              <speed>2.2</speed>
              <bulletRef label="strand"><param>1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <wait>12 - $rank * 4</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is the side that it bends to first. -->
  <bullet label="strand">
    <action>
      <changeDirection><direction type="relative">$1 * 35</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <repeat>
        <times>4</times>
        <action>
          <changeDirection><direction type="relative">0 - $1 * 70</direction><term>40</term></changeDirection>
          <wait>40</wait>
          <changeDirection><direction type="relative">$1 * 70</direction><term>40</term></changeDirection>
          <wait>40</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
