<bulletml>
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>10</speed><bullet/></fire>
  </action>
</bulletml>
