<module rename-to="saving">
  <inherits name="dev.tactus.Saving"/>
  <source path="saving"/>
  <!-- Stands in for the data streams that libGDX's GWT back end supplies. -->
  <super-source path="gdx"/>
  <entry-point class="demo.saving.Launcher"/>
  <add-linker name="sso"/>
</module>
