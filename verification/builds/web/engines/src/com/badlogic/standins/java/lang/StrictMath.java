package java.lang;

/** libGDX's Box2D hides GWT's class behind one that has only the methods which Box2D calls. */
public class StrictMath {}
