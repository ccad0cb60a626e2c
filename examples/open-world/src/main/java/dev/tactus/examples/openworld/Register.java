package dev.tactus.examples.openworld;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Things or quests by name. Their scripts are code, so a save holds only the name, and a loaded game looks it up. */
final class Register<T> {
    private final SortedMap<String, T> byName = new TreeMap<>();
    private final Function<T, String> name;

    Register(Function<T, String> name) {
        this.name = name;
    }

    void add(T entry) {
        byName.put(name.apply(entry), entry);
    }

    Collection<T> all() {
        return byName.values();
    }

    void write(T entry, DataOutput out) throws IOException {
        out.writeUTF(name.apply(entry));
    }

    T read(DataInput in) throws IOException {
        String wanted = in.readUTF();
        T entry = byName.get(wanted);
        if (entry == null) {
            throw new IOException("This world has no " + wanted + ".");
        }
        return entry;
    }

    void writeList(List<T> entries, DataOutput out) throws IOException {
        out.writeInt(entries.size());
        for (T entry : entries) {
            write(entry, out);
        }
    }

    void readList(List<T> entries, DataInput in) throws IOException {
        entries.clear();
        for (int left = in.readInt(); left > 0; left--) {
            entries.add(read(in));
        }
    }
}
