package java.io;

public interface DataOutput {
    void writeInt(int value) throws IOException;

    void writeLong(long value) throws IOException;

    void writeDouble(double value) throws IOException;

    void writeUTF(String text) throws IOException;
}
