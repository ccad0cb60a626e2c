package dev.tactus.examples.openworld;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The map. It turns what happens there into changes to a population, whose members are the things in scope. */
final class World implements Saveable, SaveCodec<Thing> {
    private final Register<Thing> everything = new Register<>(thing -> thing.name);
    private final Population<Thing> inScope;
    private final Map<Cell, List<Placed>> cells = new HashMap<>();
    private final List<Thing> changed = new ArrayList<>();
    private Cell player;

    World(Population<Thing> inScope, Cell player) {
        this.inScope = inScope;
        this.player = player;
    }

    void place(Placed thing) {
        everything.add(thing);
        cells.computeIfAbsent(thing.cell, cell -> new ArrayList<>()).add(thing);
        review(thing);
    }

    /** Looks only at the cells around the two places, so its cost does not grow with the world. */
    void movePlayer(Cell to) {
        Set<Cell> affected = new LinkedHashSet<>(player.surroundings());
        affected.addAll(to.surroundings());
        player = to;
        for (Cell cell : affected) {
            cells.getOrDefault(cell, List.of()).forEach(this::review);
        }
    }

    private void review(Placed thing) {
        boolean stays = thing.outlastsCell() || thing.cell.isLoadedFrom(player);
        review(thing, stays, thing.levelFrom(player));
        thing.effects.forEach(effect -> review(effect, stays, thing.levelFrom(player)));
    }

    private void review(Thing thing, boolean stays, ProcessingLevel level) {
        if (!stays) {
            leaveScope(thing);
        } else if (inScope.contains(thing)) {
            inScope.setLevel(thing, level);
        } else {
            inScope.add(thing, level);
            thing.items.forEach(item -> follow(item, thing));
        }
    }

    private void leaveScope(Thing thing) {
        if (inScope.contains(thing)) {
            thing.items.forEach(this::leaveScope);
            inScope.remove(thing);
        }
    }

    private void follow(Thing item, Thing holder) {
        if (!inScope.contains(item)) {
            review(item, true, ProcessingLevel.OFF);
        }
        inScope.attach(item, holder);
    }

    /** Puts an item into an actor's hands or a container. */
    void give(Thing item, Thing holder) {
        everything.add(item);
        if (item.holder != null) {
            item.holder.items.remove(item);
        }
        item.holder = holder;
        holder.items.add(item);
        if (inScope.contains(holder)) {
            follow(item, holder);
        } else {
            leaveScope(item);
        }
    }

    /** Starts a magic effect. It has its target's level, but unlike an item a place of its own in the order. */
    void cast(Thing effect, Placed target) {
        everything.add(effect);
        target.effects.add(effect);
        review(target);
    }

    void dispel(Thing effect, Placed target) {
        target.effects.remove(effect);
        leaveScope(effect);
    }

    void activate(Door door) {
        door.activations++;
        inScope.wake(door);
    }

    void setVariable(Thing thing, String name, int value) {
        thing.variables.put(name, value);
        if (thing instanceof Placed placed && placed.persistent) {
            changed.add(thing);
        }
    }

    /** Called as a frame begins. Waking at once would be too soon for a variable that a quest sets: quests run first. */
    void wakeChanged() {
        changed.forEach(inScope::wake);
        changed.clear();
    }

    /** The level at which a thing in scope runs: for an item, its holder's. */
    ProcessingLevel levelOf(Thing thing) {
        Thing owner = inScope.ownerOf(thing);
        return owner == null ? inScope.levelOf(thing) : levelOf(owner);
    }

    /** Who is in scope, at what level and with what due times is the dispatcher's to save. */
    @Override
    public void save(DataOutput out) throws IOException {
        out.writeInt(player.x());
        out.writeInt(player.y());
        everything.writeList(changed, out);
        out.writeInt(everything.all().size());
        for (Thing thing : everything.all()) {
            write(thing, out);
            thing.save(everything, out);
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        player = new Cell(in.readInt(), in.readInt());
        everything.readList(changed, in);
        for (int left = in.readInt(); left > 0; left--) {
            read(in).restore(everything, in);
        }
    }

    @Override
    public void write(Thing thing, DataOutput out) throws IOException {
        everything.write(thing, out);
    }

    @Override
    public Thing read(DataInput in) throws IOException {
        return everything.read(in);
    }
}
