// The tiles that are down, the open ends, and the row above them. Tiles and ends are keyed, so their
// nodes stay from one view to the next and can be animated.

import { last } from '../../core/base/values.js';
import { openFoot } from '../../core/game/queries.js';
import { distance } from '../../ui/layout/geometry.js';
import { classes } from '../../ui/svg/markup.js';
import { attributesOfTile, drawConnector, labelOfEnd } from '../../ui/svg/table-svg.js';
import { colourOf } from '../../ui/svg/theme.js';
import { emit, stepFocus } from '../browser.js';
import { tapBoard } from '../moves.js';
import { Face, Icon, nodesOf, THEME } from '../parts.js';
import type { OnStage } from '../stage.js';
import { ZOOM_STEP } from './camera.js';
import type { Aim } from './end-circles.js';

/** What freezes the board, and the buttons that change how it is shown. */
function Toolbar({ stage: { scene, viewport, element } }: OnStage) {
  const { say, captions, numerals } = scene;
  const switchNumerals = () => emit(element, 'numeralschange', element.toggleAttribute('numerals'));
  const buttons = [
    { name: 'numerals', onClick: switchNumerals, 'aria-pressed': numerals },
    { name: 'zoomOut', onClick: () => viewport.move({ zoom: 1 / ZOOM_STEP }) },
    { name: 'zoomIn', onClick: () => viewport.move({ zoom: ZOOM_STEP }) },
    { name: 'fit', onClick: () => viewport.fit(), 'aria-disabled': !viewport.movedCamera },
  ] as const;
  return (
    <div class="toolbar">
      <p class="foot" part="foot" role="status">
        {captions.foot}
      </p>
      <div class="view-buttons">
        {buttons.map(({ name, ...attributes }) => {
          const label = say(`table.${name}`);
          return (
            <button part="table-button" title={label} aria-label={label} {...attributes}>
              <Icon name={name} />
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** The tiles as the camera sees them, and a line to each end that is drawn away from its place. */
function Tiles({ stage: { scene, viewport } }: OnStage) {
  const { tiles, ends } = viewport.layout;
  const { x, y, scale } = viewport.camera;
  const transform = `translate(${-x * scale}px, ${-y * scale}px) scale(${scale})`;
  const leaderLines = viewport.circles
    .filter((circle) => distance(circle, circle.home) > circle.radius)
    .map(({ x, y, home }) => `M${home.x} ${home.y}L${x} ${y}`);
  return (
    <svg class="origin">
      <g class="camera" style={{ transform }}>
        {tiles.map((laid) => (
          <g
            key={laid.tile}
            part={classes('tile', laid === last(tiles) && 'latest')}
            {...(attributesOfTile(laid, scene.view.round.board.foot, scene.say) as object)}
          >
            <Face halves={[laid.inner, laid.outer]} angle={laid.angle} numerals={scene.numerals} />
          </g>
        ))}
        {[...tiles, ...ends].map(
          (one) => one.connector && nodesOf(drawConnector(one.connector, THEME)),
        )}
      </g>
      <path class="leader-lines" d={leaderLines.join('') || undefined} />
    </svg>
  );
}

function Ends({ stage: { scene, viewport, dom }, aim }: OnStage & { aim: Aim | null }) {
  const dropTarget = aim && viewport.endUnder(aim);
  return (
    <div class="origin ends" onKeyDown={(event) => stepFocus(event, dom.findAll('.cf-lit'))}>
      {viewport.circles.map(({ end, isLit, x, y, radius }) => (
        <button
          key={end.id}
          class={classes('cf-end', end.onDouble && 'cf-foot', isLit && 'cf-lit')}
          part={classes('end', !end.playable && 'frozen', isLit && 'lit')}
          data-end={end.id}
          data-target={(isLit && end.id === dropTarget) || undefined}
          tabIndex={isLit ? 0 : -1}
          aria-label={labelOfEnd(end, scene.say)}
          aria-disabled={!isLit}
          style={`translate: ${x}px ${y}px; --radius: ${radius}px; --ink: ${colourOf(THEME, end.value)}`}
        >
          {end.value}
        </button>
      ))}
    </div>
  );
}

/** `aim` is where a tile is being dragged, if one is. */
export function Board({ stage, aim }: OnStage & { aim: Aim | null }) {
  const { scene, viewport, screens } = stage;
  const { gestures, layout } = viewport;
  const { say, captions, view } = scene;
  const summary = say('picture.table', { tiles: layout.tiles.length, ends: layout.ends.length });
  const isFrozen = captions.foot !== null;
  return (
    <div
      class={classes(
        'board',
        isFrozen && 'frozen',
        isFrozen && !openFoot(view)?.canFinish && 'dead',
      )}
      part="table"
      inert={screens.current !== null}
    >
      <Toolbar stage={stage} />
      <div
        class={classes(
          'frame',
          viewport.isSmooth && 'smooth',
          viewport.isWhollyInSight() && 'whole',
        )}
        role="group"
        tabIndex={0}
        aria-label={`${summary} ${say('table.keys')}`}
        onClick={(event) => gestures.isTap(event) && tapBoard(stage, event)}
        onKeyDown={gestures.onKeyDown}
        onWheel={gestures.onWheel}
        onTouchMove={gestures.onTouchMove}
        onPointerDown={gestures.onPointerDown}
        onPointerMove={gestures.onPointerMove}
        onPointerUp={gestures.onPointerEnd}
        onPointerCancel={gestures.onPointerEnd}
        onPointerLeave={gestures.onPointerEnd}
      >
        <Tiles stage={stage} />
        <Ends stage={stage} aim={aim} />
      </div>
    </div>
  );
}
