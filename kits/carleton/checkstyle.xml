<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Errors cost the mark for style. Warnings do not. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="TreeWalker">
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="Indentation"><property name="severity" value="warning"/></module>
    <module name="NeedBraces"><property name="severity" value="warning"/></module>
    <module name="UnusedImports"><property name="severity" value="warning"/></module>
  </module>
</module>
