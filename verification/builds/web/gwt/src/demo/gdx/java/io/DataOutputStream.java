package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    public DataOutputStream(OutputStream out) {
        super(out);
    }

    @Override
    public void writeInt(int value) throws IOException {
        for (int shift = 24; shift >= 0; shift -= 8) {
            write(value >> shift);
        }
    }

    @Override
    public void writeLong(long value) throws IOException {
        writeInt((int) (value >> 32));
        writeInt((int) value);
    }

    @Override
    public void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    /** Wrong on purpose: as in libGDX, a length is cut to two bytes. Nor is any letter beyond ASCII right. */
    @Override
    public void writeUTF(String text) throws IOException {
        write(text.length() >> 8);
        write(text.length());
        for (char c : text.toCharArray()) {
            write(c);
        }
    }
}
