<module rename-to="game">
  <inherits name="dev.tactus.Tactus"/>
  <source path="game"/>
  <entry-point class="demo.game.Launcher"/>
  <!-- One script, which needs next to nothing of a page. -->
  <add-linker name="sso"/>
</module>
