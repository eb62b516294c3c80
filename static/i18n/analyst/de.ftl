### German. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 notiert
    2 vermerkt
    1 wie erwartet
    1 hm
say-good =
    2 gut
    2 sauber
    1 das genügt
    1 effizient
say-bad =
    2 unschön
    2 schade
    1 vermeidbar
    1 das wird teuer
say-graph =
    3 der graph
    2 die karte
    1 das netz

## Annotating. It always marks these.

say-capture =
    3 { $node } erobert. <good>
    2 { $node } gehört jetzt uns
    1 einer mehr: { $node }
say-loss =
    3 { $node } verloren. <bad>
    2 er hat { $node }
    1 { $node } ist weg. <noted>
say-their-bridge =
    3 brücke { $node } gekappt. <good>
    2 { $node } erobert. seine leitung ist tot
    1 hinter { $node } geht ihm das licht aus
say-our-bridge =
    3 brücke { $node } gekappt. <bad>
    2 { $node } verloren. unsere leitung ist tot
    1 hinter { $node } geht uns das licht aus
say-contest =
    2 { $node } angegriffen. abwarten
    2 druck auf { $node }
    1 mal sehen, was aus { $node } wird
say-fortify =
    2 { $node } legt zu
    1 eine mauer bei { $node }. <noted>
    1 { $node } kostet jetzt mehr

## Observing

say-opening =
    2 leitung steht. <graph> ist ruhig
    2 je zwei knoten. los
    1 erst schauen. dann entscheiden
say-push =
    3 vorstoß nach { $way }. bei { $node }
    2 er zieht nach { $way }, auf { $node }
    1 richtung { $way }. { $node }
say-ahead =
    2 <graph> neigt sich uns zu
    2 vorn. vorerst
    1 wir haben mehr als er. <good>
say-behind =
    2 <graph> neigt sich ihm zu
    2 im rückstand. <noted>
    1 er hat mehr als wir
say-level =
    2 ausgeglichen. <noted>
    2 <graph> hält den atem an
    1 das nimmt sich nicht viel

## Drifting

say-drift =
    1 jede kante führt auch zurück
    1 der lüfter ist heute lauter
    1 <graph> war mal eine skizze
    1 kerne ziehen nie um. erholsam
    1 vielleicht liest er auch uns
    1 regen auf der antenne
    1 dem knoten ist egal, wem er gehört

## Reflecting. A recollection is of a real contract, so it must claim no more than the English does.

say-shift =
    2 er ist anders. da bin ich sicher
    2 gleiche knoten, andere handschrift
    1 vergiss, wie er war. sieh neu hin
say-won =
    2 auftrag erledigt. sieg. <good>
    2 gewonnen. die form stimmte immer
    1 <graph> ist vergeben. an uns
say-lost =
    2 auftrag beendet. verloren
    2 verloren. der grund steht im log
    1 <graph> ist vergeben. an ihn
say-recall-beat-it =
    2 so einen schlugen wir mal. zug { $turn }
    1 gleiche art bei gefahr { $threat }. gewonnen
say-recall-lost-to-it =
    2 so einer schlug uns mal. zug { $turn }
    1 gleiche art bei gefahr { $threat }. verloren
say-recall-unbroken =
    2 einst: { $turn } züge, nie abgeschnitten
    1 sieg bei gefahr { $threat }. versorgung hielt
say-recall-won =
    2 da war mal ein sieg in zug { $turn }
    1 bei gefahr { $threat } siegten wir schon mal
say-recall-lost =
    2 da war eine niederlage in zug { $turn }
    1 bei gefahr { $threat } ging es mal schief
say-aggressive =
    1 er kannte immer nur vorwärts
    1 lange triebe, keine wurzeln. immer
say-defensive =
    1 er traut mauern. das bleibt so
    1 behalten ist ihm lieber als holen
say-adaptive =
    1 ein spiegel. das gesicht war unseres
    1 jeder seiner züge war eine antwort
say-asymmetric =
    1 ein name. mehr als ein kopf
    1 er will gar nicht derselbe bleiben

## Directions, for { $way }

say-way-north = norden
say-way-north-east = nordosten
say-way-east = osten
say-way-south-east = südosten
say-way-south = süden
say-way-south-west = südwesten
say-way-west = westen
say-way-north-west = nordwesten
