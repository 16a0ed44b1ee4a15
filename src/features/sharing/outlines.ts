// What stands in for a photo, on a ground of 1200×630.
import { BRASS, FOREST, FOREST_DEEP, LEAF } from '../../ui/styles/colours.ts';

/** A street in outline, which no one will take for the property. */
export const STREET = `<circle cx="1010" cy="215" r="62" fill="${BRASS}"/>
  <g fill="${LEAF}"><path d="M0 630V290h70v-50h120v70h60V200h130v110h90v-60h110v50h110V170h120v130h90v-55h130v45h60v-80h110v420z" opacity=".55"/></g>
  <g fill="${FOREST}" stroke="${BRASS}" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
    <path d="M90 350v-70l85-58 85 58v70M70 293l105-71 105 71M155 350v-52h40v52"/>
    <path d="M370 350V205l115-62 115 62v145M348 217l137-74 137 74M405 228h48v40h-48zM517 228h48v40h-48zM461 350v-55h48v55"/>
    <path d="M700 350V160h150v190M728 190h32v28h-32zM790 190h32v28h-32zM728 244h32v28h-32zM790 244h32v28h-32zM757 350v-48h36v48"/>
    <path d="M930 350v-62l45-42h110l45 42v62M914 288h232M962 308h38v22h-38zM1050 350v-42h36v42M56 350h1088"/>
  </g><rect y="353" width="1200" height="277" fill="${FOREST_DEEP}"/>`;

/** A fenced plot in the same outline, seen from above one corner. */
export const PLOT = `<circle cx="1010" cy="195" r="62" fill="${BRASS}"/><rect y="353" width="1200" height="277" fill="${FOREST_DEEP}"/>
  <g fill="none" stroke="${BRASS}" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
    <path fill="${LEAF}" d="M240 245l400-105 300 90-400 110z"/><path stroke-width="2" d="M240 220l400-105 300 90-400 110z"/>
    <path d="M240 245v-48M640 140V92M940 230v-48M540 340v-48M373 210v-32M507 175v-32M740 170v-32M840 200v-32M807 267v-32M673 303v-32M440 308v-32M340 277v-32"/>
    <path stroke-width="3" d="M470 250l-10-15m10 15v-20m0 20 10-15M620 205l-10-15m10 15v-20m0 20 10-15M590 270l-10-15m10 15v-20m0 20 10-15M730 228l-10-15m10 15v-20m0 20 10-15"/>
  </g>`;
