<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Storekeeper</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This costs %n read(s).</source>
        <translation>
            <numerusform>This costs %Ln read.</numerusform>
            <numerusform>This costs %Ln reads.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TemplatesDialog</name>
    <message numerus="yes">
        <source>%n template(s) added. Check them before you save.</source>
        <translation>
            <numerusform>%Ln template added. Check them before you save.</numerusform>
            <numerusform>%Ln templates added. Check them before you save.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::CompareView</name>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%Ln change</numerusform>
            <numerusform>%Ln changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::FieldView</name>
    <message numerus="yes">
        <source>This history costs %n read(s)</source>
        <translation>
            <numerusform>This history costs %Ln read</numerusform>
            <numerusform>This history costs %Ln reads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::JobPage</name>
    <message numerus="yes">
        <source>%Ln more change(s) are not shown.</source>
        <translation>
            <numerusform>%Ln more change is not shown.</numerusform>
            <numerusform>%Ln more changes are not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::JsonTreeModel</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::KeyChooser</name>
    <message numerus="yes">
        <source>The %Ln key(s) found</source>
        <translation>
            <numerusform>The %Ln key found</numerusform>
            <numerusform>The %Ln keys found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected key(s)</source>
        <translation>
            <numerusform>The %Ln selected key</numerusform>
            <numerusform>The %Ln selected keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::KeysPane</name>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln key</numerusform>
            <numerusform>%Ln keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::PlayerPage</name>
    <message numerus="yes">
        <source>This page is incomplete: %n place(s) failed to load.</source>
        <translation>
            <numerusform>This page is incomplete: %Ln place failed to load.</numerusform>
            <numerusform>This page is incomplete: %Ln places failed to load.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::ReviewDialog</name>
    <message numerus="yes">
        <source>%n value(s) will change type, which the game may not expect.</source>
        <translation>
            <numerusform>%Ln value will change type, which the game may not expect.</numerusform>
            <numerusform>%Ln values will change type, which the game may not expect.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::SearchPage</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::SideBySideModel</name>
    <message numerus="yes">
        <source>⋯ %n unchanged line(s)</source>
        <translation>
            <numerusform>⋯ %Ln unchanged line</numerusform>
            <numerusform>⋯ %Ln unchanged lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::Workspace</name>
    <message numerus="yes">
        <source>%n change(s) had been interrupted. Changes shows what became of each.</source>
        <translation>
            <numerusform>%Ln change had been interrupted. Changes shows what became of each.</numerusform>
            <numerusform>%Ln changes had been interrupted. Changes shows what became of each.</numerusform>
        </translation>
    </message>
</context>
</TS>
