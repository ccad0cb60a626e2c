package demo.hosts;

import com.google.gwt.core.client.EntryPoint;

public final class Launcher implements EntryPoint {
    @Override
    public void onModuleLoad() {
        print(OnAshley.play());
        print(OnArtemis.play());
    }

    private static native void print(String text) /*-{
      console.log(text);
    }-*/;
}
