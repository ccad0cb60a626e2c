package java.io;

public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) {
        super(in);
    }

    @Override
    public int readInt() throws IOException {
        int value = 0;
        for (int i = 0; i < 4; i++) {
            int next = read();
            if (next < 0) {
                throw new IOException("The stream has ended.");
            }
            value = (value << 8) | next;
        }
        return value;
    }

    /** Wrong on purpose, as in libGDX 1.13.1: the sign of the lower half runs into the upper. */
    @Override
    public long readLong() throws IOException {
        return ((long) readInt() << 32) | readInt();
    }

    @Override
    public double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }
}
