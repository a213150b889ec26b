<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
    <module name="LineLength">
        <property name="max" value="100" />
    </module>
    <module name="TreeWalker">
        <module name="AvoidStarImport" />
        <module name="ConstantName" />
        <module name="EmptyCatchBlock" />
        <module name="FinalClass" />
        <module name="ImportOrder" />
        <module name="Indentation">
            <property name="basicOffset" value="2" />
        </module>
        <module name="MemberName" />
        <module name="MethodName" />
        <module name="MissingJavadocType" />
        <module name="ModifierOrder" />
        <module name="NeedBraces" />
        <module name="OuterTypeFilename" />
        <module name="SimplifyBooleanExpression" />
        <module name="StringLiteralEquality" />
        <module name="UnusedImports" />
        <module name="VisibilityModifier" />
    </module>
</module>
