package dev.tactus.examples.artemis;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import dev.tactus.artemis.ScheduledStrategy;
import dev.tactus.runtime.save.Saveable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Saves a world's entities with its {@link WorldSerializationManager}. */
final class Entities implements Saveable {
    private final World world;
    private final ScheduledStrategy strategy;
    private final WorldSerializationManager serialization;

    Entities(World world, ScheduledStrategy strategy) {
        this.world = world;
        this.strategy = strategy;
        serialization = world.getSystem(WorldSerializationManager.class);
        serialization.setSerializer(new JsonArtemisSerializer(world));
    }

    @Override
    public void save(DataOutput out) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        serialization.save(
                json, new SaveFileFormat(world.getAspectSubscriptionManager().get(Aspect.all())));
        out.writeInt(json.size());
        out.write(json.toByteArray());
    }

    @Override
    public void restore(DataInput in) throws IOException {
        byte[] json = new byte[in.readInt()];
        in.readFully(json);
        strategy.deleteAllEntities();
        serialization.load(new ByteArrayInputStream(json), SaveFileFormat.class);
    }
}
