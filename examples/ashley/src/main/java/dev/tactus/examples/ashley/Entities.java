package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.utils.Json;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Saves an engine's entities with libGDX's {@link Json}. */
final class Entities implements Saveable {
    private final Engine engine;
    private final Json json = new Json();

    Entities(Engine engine) {
        this.engine = engine;
        // With tags, a save outlives the renaming of a class.
        json.addClassTag("motion", Motion.class);
        json.addClassTag("rocket", Rocket.class);
        json.addClassTag("glow", Glow.class);
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeInt(engine.getEntities().size());
        for (Entity entity : engine.getEntities()) {
            out.writeUTF(json.toJson(entity.getComponents().toArray(Component.class), Component[].class));
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        engine.removeAllEntities();
        for (int left = in.readInt(); left > 0; left--) {
            Entity entity = engine.createEntity();
            for (Component component : json.fromJson(Component[].class, in.readUTF())) {
                entity.add(component);
            }
            engine.addEntity(entity);
        }
    }
}
