package properties;

class JavaSystems {
    void update(String title) {
        System.out.println("java " + title);
    }
}
