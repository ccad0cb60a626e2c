<!-- libGDX's back end, as one script for one browser, so that Node can run it. -->
<module>
  <inherits name="com.badlogic.gdx.backends.gdx_backends_gwt"/>
  <source path="none"/>
  <set-property name="user.agent" value="safari"/>
  <set-configuration-property name="user.agent.runtimeWarning" value="false"/>
  <set-configuration-property name="document.compatMode.severity" value="IGNORE"/>
  <add-linker name="sso"/>
</module>
