<module rename-to="hosts">
  <inherits name="dev.tactus.ashley.TactusAshley"/>
  <inherits name="dev.tactus.artemis.TactusArtemis"/>
  <!-- What a game on either engine inherits already. -->
  <inherits name="com.artemis.backends.artemis_backends_gwt"/>
  <inherits name="jsinterop.Annotations"/>
  <inherits name="com.badlogic.Gdx"/>
  <extend-configuration-property name="artemis.reflect.include" value="demo.hosts.OnArtemis"/>
  <source path="hosts"/>
  <entry-point class="demo.hosts.Launcher"/>
  <set-property name="user.agent" value="safari"/>
  <set-configuration-property name="user.agent.runtimeWarning" value="false"/>
  <add-linker name="sso"/>
</module>
