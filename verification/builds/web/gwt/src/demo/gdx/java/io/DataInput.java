package java.io;

public interface DataInput {
    int readInt() throws IOException;

    long readLong() throws IOException;

    double readDouble() throws IOException;
}
