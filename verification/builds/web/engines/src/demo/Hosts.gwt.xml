<module rename-to="hosts">
  <inherits name="dev.tactus.ashley.TactusAshley"/>
  <inherits name="dev.tactus.artemis.TactusArtemis"/>
  <!-- What a game on either engine inherits already. -->
  <inherits name="com.artemis.backends.artemis_backends_gwt"/>
  <inherits name="demo.OnGdx"/>
  <extend-configuration-property name="gdx.reflect.include" value="demo.hosts.OnAshley"/>
  <extend-configuration-property name="artemis.reflect.include" value="demo.hosts.OnArtemis"/>
  <source path="hosts"/>
  <entry-point class="demo.hosts.Launcher"/>
</module>
